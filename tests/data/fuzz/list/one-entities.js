export default {
  entities: [
    {type: 'Paddle', pos: [100, 500]},
    {type: 'redBrick', pos: [0, 0]},
    {type: 'redBrick', pos: [50, 0]},
    {type: 'greenBrick', pos: [150, 0]},
    {type: 'greenBrick', pos: [200, 0]},
    {type: 'blueBrick', pos: [50, 20]},
    {type: 'blueBrick', pos: [200, 20]},
    {type: 'redBrick', pos: [250, 20]},
    {type: 'greenBrick', pos: [0, 40]},
    {type: 'redBrick', pos: [100, 40]},
    {type: 'redBrick', pos: [150, 40]},
  ],
};
